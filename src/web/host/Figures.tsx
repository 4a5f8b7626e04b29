import type { JSX } from "preact";

export function Figures({ of }: { of: Record<string, string | number> }): JSX.Element {
  return (
    <dl class="host-figures">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
