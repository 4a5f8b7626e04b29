import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tablesTabText as text } from "../../../messages/en/club-menu.ts";
import type { ClubInvite, ClubView } from "../../../protocol/schemas/clubs.ts";
import type { Me } from "../../../protocol/schemas/players.ts";
import { tableLabel } from "../../../protocol/text/table-name.ts";
import type { TableView } from "../../../protocol/view.ts";
import { get, post } from "../../api.ts";
import { useFetch } from "../../hooks/use-fetch.ts";
import { newTableLanguage } from "../../language/new-table-language.ts";
import { clubApi } from "../addresses.ts";
import { CopyField, onSubmit, type TabProps } from "./tab.tsx";

export function TablesTab(props: TabProps): JSX.Element {
  const { club, owner } = props;
  return (
    <>
      <h3>{text.listed()}</h3>
      {club.tables.length === 0 ? (
        <p class="host-hint">{text.none()}</p>
      ) : (
        <ul class="club-rows">
          {club.tables.map((table) => (
            <TableRow key={table.code} {...props} table={table} />
          ))}
        </ul>
      )}
      <NewTable {...props} />
      {owner && <OwnTable {...props} />}
      {owner && <InworldInvite {...props} />}
    </>
  );
}

function TableRow({ table, owner, send, ask }: TabProps & { table: ClubView["tables"][number] }): JSX.Element {
  const { code: tableCode, inWorld, showsSeason } = table;
  const named = { table: tableLabel(table.name) };
  const shown = !showsSeason;

  function remove(): void {
    ask({
      title: text.removeTitle(named),
      consequence: text.removeConsequence(),
      yes: text.remove(),
      onYes: () => send({ type: "remove_table", tableCode }, text.removed(named)),
    });
  }

  return (
    <li>
      <bdi translate={false}>{named.table}</bdi>
      {owner && (
        <button type="button" aria-label={text.removeNamed(named)} onClick={remove}>
          {text.remove()}
        </button>
      )}
      {inWorld && (
        <label class="host-option">
          <input
            type="checkbox"
            checked={showsSeason}
            onChange={() =>
              send({ type: "show_season", tableCode, shown }, shown ? text.seasonShown() : text.seasonHidden())
            }
          />
          {text.showSeason()}
        </label>
      )}
    </li>
  );
}

function NewTable({ club, run, refresh }: TabProps): JSX.Element {
  async function open(fields: FormData, form: HTMLFormElement): Promise<string> {
    const name = String(fields.get("name")).trim();
    const table = await post<TableView>(`${clubApi(club.code)}/tables`, {
      ...(name && { name }),
      language: newTableLanguage(),
    });
    form.reset();
    await refresh();
    return text.opened({ table: tableLabel(table.name) });
  }

  return (
    <>
      <h3>{text.newTable()}</h3>
      <form class="club-line" onSubmit={onSubmit((fields, form) => run(() => open(fields, form)))}>
        <label>
          {text.name()}
          <input name="name" autocomplete="off" dir="auto" />
        </label>
        <button type="submit">{text.open()}</button>
      </form>
    </>
  );
}

function OwnTable({ club, send }: TabProps): JSX.Element | null {
  const { data } = useFetch(() => get<Me>("api/me"), []);
  const mine = (data?.tables ?? []).filter(
    ({ code, owned, practice }) => owned && !practice && !club.tables.some((table) => table.code === code),
  );
  if (mine.length === 0) return null;

  function add(fields: FormData): void {
    const table = mine.find(({ code }) => code === fields.get("table"));
    if (table) send({ type: "add_table", tableCode: table.code }, text.added({ table: tableLabel(table.name) }));
  }

  return (
    <>
      <h3>{text.own()}</h3>
      <form class="club-line" onSubmit={onSubmit(add)}>
        <label>
          {text.which()}
          <select name="table">
            {mine.map(({ code, name }) => (
              <option key={code} value={code}>
                {text.option({ table: tableLabel(name), code })}
              </option>
            ))}
          </select>
        </label>
        <button type="submit">{text.add()}</button>
      </form>
    </>
  );
}

function InworldInvite({ club, run }: TabProps): JSX.Element {
  const [made, setMade] = useState<ClubInvite>();
  const make = async (): Promise<void> => setMade(await post<ClubInvite>(`${clubApi(club.code)}/invites`, {}));
  return (
    <>
      <h3>{text.inWorld()}</h3>
      <p class="host-hint">{text.inWorldHint()}</p>
      {made && (
        <div key={made.invite} class="club-invite" ref={showInvite}>
          <CopyField label={text.code()} value={made.invite} />
          <ol>
            <li>{text.stepTouch()}</li>
            <li>{text.stepClub()}</li>
            <li>{text.stepDone()}</li>
          </ol>
          <p class="host-hint">{text.expires({ at: new Date(made.expiresAt) })}</p>
        </div>
      )}
      <div class="host-actions">
        <button type="button" onClick={() => run(make)}>
          {made ? text.makeAnother() : text.makeCode()}
        </button>
      </div>
    </>
  );
}

function showInvite(invite: HTMLElement | null): void {
  invite?.scrollIntoView({ block: "nearest" });
  invite?.querySelector("button")?.focus();
}
