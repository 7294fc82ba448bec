//! Match logs as people keep them: tables in several layouts, JSON and PGN.

mod builder;
mod dates;
mod header;
mod json;
mod layout;
mod list;
mod long;
mod meanings;
mod outcome;
mod pgn;
mod result;
mod row;
mod stage;
mod table;
mod team;
mod title;
mod wide;

use duelab_input::{Problems, output, record};
use duelab_search::Meter;

use self::builder::LogBuilder;
pub use self::dates::DateOrder;
pub use self::list::read_list;
pub use self::meanings::Meanings;
pub use self::team::read_team;
use crate::log::Log;

const BYTE_ORDER_MARK: char = '\u{feff}';

record! {
    pub struct ReadLogOptions {
        ;
        date_order "dateOrder": DateOrder,
        columns "columns": Meanings,
    }
}

output! {
    /// How a file was understood, so that its reader can correct that.
    pub struct Reading {
        /// A PGN file has none.
        pub columns: Vec<LogColumn>,
        /// The order of day and month, if some date could have either first.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub date_order: Option<DateOrder>,
    }
}

output! {
    pub struct LogColumn {
        pub title: String,
        /// A title that stands for its own, such as `Player 1`. It is empty if the column is not read.
        pub meaning: String,
    }
}

/// `progress` is told the share of the text that has been read.
pub async fn read_log(
    text: &str,
    options: &ReadLogOptions,
    progress: &dyn Fn(f64),
    meter: &Meter,
) -> Result<Log, Problems> {
    let mut builder = LogBuilder::default();
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let meanings = options.columns.as_ref();
    if pgn::is_pgn(text) {
        pgn::read(text, &mut builder, progress, meter).await?;
    } else if json::is_json(text) {
        let records = json::Records::open(text, meter).await?;
        table::read(records, meanings, &mut builder, progress, meter).await?;
    } else {
        table::read(table::Delimited::new(text), meanings, &mut builder, progress, meter).await?;
    }
    builder.finish(options.date_order)
}
