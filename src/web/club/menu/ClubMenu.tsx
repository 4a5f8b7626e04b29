import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { clubTabNames, clubMenuText as text } from "../../../messages/en/club-menu.ts";
import type { ClubCommand, ClubView } from "../../../protocol/schemas/clubs.ts";
import { get, post } from "../../api.ts";
import { useAction } from "../../hooks/use-action.ts";
import { useModal } from "../../hooks/use-modal.ts";
import { ConfirmationDialog, type Question } from "../../host/ConfirmationDialog.tsx";
import { clubApi } from "../addresses.ts";
import { PeopleTab } from "./PeopleTab.tsx";
import { PlanTab } from "./PlanTab.tsx";
import { ClubTab, SeasonsTab } from "./SettingsTabs.tsx";
import { ShareTab } from "./ShareTab.tsx";
import { TablesTab } from "./TablesTab.tsx";
import type { TabProps } from "./tab.tsx";
import "../../host/HostMenu.css";
import "./ClubMenu.css";

export type TabId = keyof typeof clubTabNames;

const TABS: Record<TabId, (props: TabProps) => JSX.Element | null> = {
  night: PlanTab,
  tables: TablesTab,
  people: PeopleTab,
  share: ShareTab,
  seasons: SeasonsTab,
  club: ClubTab,
};
const OWNERS_TABS: TabId[] = ["seasons", "club"];

interface Props {
  club: ClubView;
  owner: boolean;
  firstTab: TabId;
  onChange(club: ClubView): void;
  onClose(): void;
}

export function ClubMenu({ club, owner, firstTab, onChange, onClose }: Props): JSX.Element {
  const dialog = useModal();
  const [tabId, setTabId] = useState(firstTab);
  const [asking, setAsking] = useState<Question>();
  const action = useAction();

  function send(command: ClubCommand, done: string): Promise<boolean> {
    // A host may give the next command before the last is answered. The foot then reports the later one.
    action.reset();
    return action.run(async () => {
      onChange(await post<ClubView>(`${clubApi(club.code)}/commands`, command));
      return done;
    });
  }

  // The change itself was made, and the page's next poll will show it if this fails.
  const refresh = (): Promise<void> => get<ClubView>(clubApi(club.code)).then(onChange, () => {});

  function showTab(id: TabId): void {
    setTabId(id);
    if (!action.busy) action.reset();
  }

  const Tab = TABS[tabId];
  const tabIds = (Object.keys(TABS) as TabId[]).filter((id) => owner || !OWNERS_TABS.includes(id));
  return (
    <dialog ref={dialog} class="host-menu club-menu" aria-labelledby="club-menu-title" onClose={onClose}>
      <div class="host-head">
        <h2 id="club-menu-title">{text.title()}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          {text.close()}
        </button>
      </div>
      <nav aria-label={text.tabs()}>
        {tabIds.map((id) => (
          <button key={id} type="button" aria-current={id === tabId} onClick={() => showTab(id)}>
            {clubTabNames[id]()}
          </button>
        ))}
      </nav>
      <section key={tabId} class="host-page" aria-label={clubTabNames[tabId]()} aria-busy={action.busy}>
        <Tab club={club} owner={owner} run={action.run} send={send} refresh={refresh} ask={setAsking} />
      </section>
      <div class="host-foot">
        <p role="status">{action.done}</p>
        <p role="alert">{action.error}</p>
      </div>
      {asking && <ConfirmationDialog {...asking} onClose={() => setAsking(undefined)} />}
    </dialog>
  );
}
