//! A log as a table that reads back as the same matches.

use std::iter::once;

use duelab_input::{csv, number_text, record};

use super::{Log, Match};

record! {
    /// The titles of the columns, in the reader's language. Those of a side are followed by its number.
    pub struct MatchTitles {
        date "date": String,
        player "player": String,
        class "class": String,
        rank "rank": String,
        result "result": String,
        skill "skill": String,
        neutral "neutral": String;
    }
}

#[derive(Clone, Copy)]
enum Column {
    Date,
    Players { side: usize },
    Class { side: usize },
    Rank { side: usize },
    Result,
    Skill,
    Neutral,
}

impl MatchTitles {
    fn of(&self, column: Column) -> String {
        match column {
            Column::Date => self.date.clone(),
            Column::Players { side } => format!("{} {}", self.player, side + 1),
            Column::Class { side } => format!("{} {}", self.class, side + 1),
            Column::Rank { side } => format!("{} {}", self.rank, side + 1),
            Column::Result => self.result.clone(),
            Column::Skill => self.skill.clone(),
            Column::Neutral => self.neutral.clone(),
        }
    }
}

impl Log {
    pub fn csv(&self, titles: &MatchTitles) -> String {
        let columns = self.exported_columns();
        let header = columns.iter().map(|&column| titles.of(column)).collect();
        csv(once(header).chain(self.matches.iter().map(|stored| self.exported_row(stored, &columns))))
    }

    /// Only those that some match fills.
    fn exported_columns(&self) -> Vec<Column> {
        let most_sides = self.games(None).map(|game| game.placings.len()).max().unwrap_or(2);
        let mut columns = Vec::new();
        columns.extend(self.has_dates().then_some(Column::Date));
        for side in 0..most_sides {
            columns.push(Column::Players { side });
            columns.extend((side < 2 && self.classes.count() > 0).then_some(Column::Class { side }));
            columns.extend((most_sides > 2).then_some(Column::Rank { side }));
        }
        columns.extend((most_sides == 2).then_some(Column::Result));
        columns.extend((self.skills.count() > 0).then_some(Column::Skill));
        columns.extend(self.labels.iter().any(|labels| labels.is_neutral).then_some(Column::Neutral));
        columns
    }

    fn exported_row(&self, stored: &Match, columns: &[Column]) -> Vec<String> {
        let listed = self.listed(stored);
        let cell = |&column: &Column| match column {
            Column::Date => listed.date.clone(),
            Column::Players { side } => Some(listed.sides.get(side)?.players.join(" + ")),
            Column::Class { side } => listed.sides.get(side)?.class.clone(),
            Column::Rank { side } => Some(listed.sides.get(side)?.rank.to_string()),
            // A spreadsheet would take 1-0 for a date.
            Column::Result => Some(number_text(self.unpack(stored).as_meeting()?.score)),
            Column::Skill => listed.skill.clone(),
            Column::Neutral => Some(u8::from(listed.is_neutral).to_string()),
        };
        columns.iter().map(|column| cell(column).unwrap_or_default()).collect()
    }
}
