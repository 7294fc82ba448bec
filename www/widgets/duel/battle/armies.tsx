// Armies of one class each and of equal cost, for the whole table, and the prices that make them even.
import { useEffect, useMemo } from "preact/hooks";
import { resultOf } from "../../../engine/job.js";
import type { ArmiesRequest, ArmyMatchup, Class, Price } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button, ignoreSecondClick } from "../../../ui/button.js";
import { NumberField, Select } from "../../../ui/field.js";
import type { Place } from "../../../ui/table/keys.js";
import { useViewChoice, useViewState } from "../../../ui/view-state.js";
import { Answer } from "../../runtime/answer.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { Matrix } from "../balance/matrix.js";
import { Problems, useDuel } from "../model/context.js";
import { largestError } from "../model/inexact.js";
import { loadSolver } from "../model/solver.js";
import { commonBudget } from "./budget.js";
import { placedInProject, targetingOf } from "./setup.js";
import { useIsWanted } from "./wanted.js";

const MEASURES = ["hpEdge", "winRate"] as const;
/** Until the reader gives a budget, it buys this many of the dearest class. */
const USUAL_ARMY = 10;

/** A matrix, with the classes that it is of. */
interface Compared {
  classes: Class[];
  pairs: ArmyMatchup[];
}

export const pricedClasses = (classes: Class[]): Class[] => classes.filter(({ cost = 0 }) => cost > 0);

function Pricing({ request }: { request: ArmiesRequest }) {
  const { model, t, format, name } = useDuel();
  const pricing = useMemo(() => new Answer<Price[] | undefined>(), []);
  useEffect(() => () => pricing.cancel(), [request]);
  const take = (prices: Price[] = []) => {
    const costs = new Map(prices.filter(({ from, to }) => from !== to).map((price) => [price.class, price.to]));
    const revised = request.classes.filter((unit) => costs.has(unit.name));
    if (revised.length > 0) model.revise(revised.map((unit) => ({ ...unit, cost: costs.get(unit.name) })));
  };
  const price = () =>
    pricing.ask(async ({ signal }) => {
      const { balance } = await loadSolver();
      return resultOf(await balance.runInPool("prices", request, { signal }));
    }, take);
  const isInForce = ({ class: own, to }: Price) =>
    request.classes.some((unit) => unit.name === own && unit.cost === to);
  const prices = pricing.value?.every(isInForce) ? pricing.value : undefined;
  const changes = prices
    ?.filter(({ from, to }) => from !== to)
    .map(({ class: own, from, to }) => `${name(own)} ${format.number(from)} → ${format.number(to)}`);
  const outcome = changes?.length ? t.battle.newPrices(changes.join(t.semicolon)) : t.battle.pricesHold;
  return (
    <>
      <div class="row">
        <span onClickCapture={ignoreSecondClick}>
          <Button onClick={() => (pricing.isPending ? pricing.cancel() : price())}>
            {pricing.isPending ? t.stop : t.battle.price}
          </Button>
        </span>
        <small role="status" class="beside">
          {pricing.isPending ? t.searching : prices ? outcome : t.battle.priceHelp}
        </small>
      </div>
      <Problems of={pricing.problems.map(placedInProject)} />
    </>
  );
}

export function ArmiesCard({ onOpen }: { onOpen(): void }) {
  const { model, project, t, points } = useDuel();
  const { encounter } = model;
  const [box, isWanted] = useIsWanted<HTMLDivElement>();
  const classes = pricedClasses(project.classes);
  const [measure, setMeasure] = useViewChoice("armyMeasure", MEASURES, MEASURES[0]);
  const usualBudget = commonBudget(encounter.sides) ?? USUAL_ARMY * Math.max(...classes.map(({ cost = 0 }) => cost));
  const [chosenBudget, setBudget] = useViewState("armyBudget", 0);
  const budget = chosenBudget || Math.ceil(usualBudget);
  const targeting = targetingOf(encounter, 0);
  const asked = { classes, rules: project.rules, budget, targeting, overkill: encounter.overkill === true };
  const request = useMemo(() => asked, [JSON.stringify(asked)]);
  const { value, problems, isOld } = useAnswer<Compared>(
    async (signal) => {
      if (!isWanted) return undefined;
      const { balance } = await loadSolver();
      const pairs = resultOf(await balance.runInPool("armyMatrix", request, { signal }));
      return pairs && { classes, pairs };
    },
    [request, isWanted],
  );
  const rows = value?.classes.map(({ name }) => name) ?? [];
  const open = (place: Place) => {
    model.editEncounter({ sides: place.map((row) => [{ class: rows[row] ?? "", budget }]), targeting });
    onOpen();
  };
  const [first = -1, second = -1] = encounter.sides.map((squads) =>
    squads.length === 1 ? rows.indexOf(squads[0]?.class ?? "") : -1,
  );
  const error = largestError(value?.pairs ?? []);
  const tools = (
    <div class="row tools" ref={box}>
      <span class="inline">
        <NumberField
          label={t.battle.budgetOfArmy}
          value={chosenBudget || undefined}
          fallback={budget}
          onChange={(typed) => setBudget(Math.round(typed))}
          onClear={() => setBudget(0)}
        />
      </span>
      <Select
        label={t.show}
        isLabelHidden
        value={measure}
        options={MEASURES.map((option) => [option, t.metrics[option]])}
        onChange={setMeasure}
      />
    </div>
  );
  return (
    <Card title={t.battle.armies} area="armies" tools={tools}>
      {model.problems.length === 0 && <Problems of={problems.map(placedInProject)} />}
      {!value && problems.length === 0 && <p class="muted">{t.computing}</p>}
      {value && (
        <div class={`stack ${isOld ? "waiting" : ""}`}>
          <Matrix
            label={t.battle.armies}
            project={{ ...project, classes: value.classes }}
            evaluation={value}
            metric={measure}
            emblems={rows.map((own) => project.classes.findIndex(({ name }) => name === own))}
            open={Math.min(first, second) < 0 || first === second ? undefined : [first, second]}
            onOpen={open}
          />
          <small>
            {t.battle.armyLegends[measure]} {error > 0 && t.battle.armyError(points(error))} {t.battle.chooseArmies}
          </small>
        </div>
      )}
      <Pricing request={request} />
    </Card>
  );
}
