import type { Compilable } from "kysely";
import type { Statement } from "./database/database.ts";

class Slot {
  constructor(readonly name: string) {}
}

/**
 * A statement that is built once and given its values each time, because building costs more than running. `build`
 * gets stand-ins, so it may place its values but never look at them.
 */
export function template<Values extends object>(build: (values: Values) => Compilable): (values: Values) => Statement {
  const slots = new Proxy({} as Values, { get: (_values, name) => new Slot(String(name)) });
  const { sql, parameters } = build(slots).compile();
  return (values) => ({
    sql,
    parameters: parameters.map((parameter) =>
      parameter instanceof Slot ? Reflect.get(values, parameter.name) : parameter,
    ),
  });
}
