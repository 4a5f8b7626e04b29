import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { clubLabel } from "../../protocol/text/club-name.ts";
import { isolated } from "../../protocol/text/table-name.ts";

/** A club's name as its page's heading. It also names the tab, in the words that `documentTitle` gives. */
export function ClubName(props: { name: string; documentTitle(values: { club: string }): string }): JSX.Element {
  const name = clubLabel(props.name);
  useEffect(() => {
    document.title = props.documentTitle({ club: isolated(name) });
  }, [name]);
  return (
    <h1 class="club-name">
      <bdi translate={false}>{name}</bdi>
    </h1>
  );
}
