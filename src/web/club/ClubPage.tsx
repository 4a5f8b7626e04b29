import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { clubText as text } from "../../messages/en/club-page.ts";
import { shellMessages } from "../../messages/en/shell.ts";
import type { ClubView } from "../../protocol/schemas/clubs.ts";
import { playerLabel } from "../../protocol/text/labels.ts";
import { get } from "../api.ts";
import { useLazy } from "../hooks/use-lazy.ts";
import { me } from "../identity.ts";
import { LanguageButton } from "../language/LanguageButton.tsx";
import { AvatarSignOut } from "../profile/AvatarSignOut.tsx";
import { ProfileButton } from "../profile/ProfileButton.tsx";
import { RecoveryReminder } from "../profile/RecoveryLink.tsx";
import { tags } from "../tags.tsx";
import { clubApi } from "./addresses.ts";
import { PastNights, PastSeasons } from "./Champions.tsx";
import { ClubName } from "./ClubName.tsx";
import { ClubNotice } from "./ClubNotice.tsx";
import { ClubTables, GamesUnderWay } from "./ClubTables.tsx";
import type { TabId } from "./menu/ClubMenu.tsx";
import { NextNight } from "./NextNight.tsx";
import { ReportClub } from "./ReportClub.tsx";
import { type SeasonChoice, Standings } from "./Standings.tsx";
import { isGone, usePolled } from "./use-polled.ts";
import "./ClubPage.css";

/** A room full of phones shares one address, so a quiet club is asked about seldom. */
const REFRESH_SECONDS = { playing: 3, quiet: 10 };

export function ClubPage({ code }: { code: string }): JSX.Element {
  const { data: polled, error } = usePolled(
    () => get<ClubView>(clubApi(code)),
    [code],
    (club) => (club?.games.length ? REFRESH_SECONDS.playing : REFRESH_SECONDS.quiet),
  );
  const [changed, setChanged] = useState<ClubView>();
  if (!polled || isGone(error)) {
    return (
      <ClubNotice error={error}>
        <a class="button primary" href="./">
          {text.home()}
        </a>
      </ClubNotice>
    );
  }
  // A poll that was under way during a host's change may answer after it, with what came before.
  const club = changed && changed.now >= polled.now ? changed : polled;
  return <Club club={club} outOfDate={error !== undefined} lastChange={changed} onChange={setChanged} />;
}

interface Props {
  club: ClubView;
  outOfDate: boolean;
  /** Changes whenever a host does something on this page. */
  lastChange: unknown;
  onChange(club: ClubView): void;
}

function Club({ club, outOfDate, lastChange, onChange }: Props): JSX.Element {
  const youId = me.value?.player?.id;
  const owner = youId === club.ownerId;
  const host = isHost(club, youId);
  const [season, setSeason] = useState<SeasonChoice>("current");
  const menu = useLazy(() => import("./menu/ClubMenu.tsx"));
  const [firstTab, setFirstTab] = useState<TabId>("night");

  function opener(tab: TabId): (() => void) | undefined {
    if (!host) return undefined;
    return () => {
      setFirstTab(tab);
      menu.open();
    };
  }

  return (
    <div class="club">
      <header class="club-head">
        <div class="club-bar">
          <a href="./">{text.brand()}</a>
          {host && (
            <button type="button" aria-haspopup="dialog" onClick={opener("night")}>
              {shellMessages.hostMenu()}
            </button>
          )}
          <LanguageButton />
          <ProfileButton />
        </div>
        {menu.failed && <p role="alert">{shellMessages.hostMenuFailed()}</p>}
        <ClubName name={club.name} documentTitle={text.documentTitle} />
        <p>{text.hostedBy({ ...tags, owner: playerLabel(club.ownerName) })}</p>
        <p class="club-out-of-date" role="status">
          {outOfDate && text.outOfDate()}
        </p>
      </header>
      <main>
        <div>
          {!host && <HostAsAvatar club={club} />}
          <NextNight club={club} onPlan={opener("night")} />
          {owner && <RecoveryReminder />}
          <GamesUnderWay games={club.games} />
          <ClubTables club={club} onOpen={opener("tables")} />
        </div>
        <Standings club={club} lastChange={lastChange} season={season} onSeason={setSeason} youId={youId} />
        <PastNights club={club} lastChange={lastChange} />
        <PastSeasons club={club} lastChange={lastChange} onSeason={setSeason} />
      </main>
      <footer>
        {!owner && <ReportClub code={club.code} />}
        <a href="privacy">{shellMessages.privacy()}</a>
      </footer>
      {host && menu.module && (
        <menu.module.ClubMenu club={club} owner={owner} firstTab={firstTab} onChange={onChange} onClose={menu.close} />
      )}
    </div>
  );
}

function isHost({ ownerId, cohosts }: ClubView, playerId: string | undefined): boolean {
  return playerId === ownerId || cohosts.some(({ id }) => id === playerId);
}

/** A host who has opened a link from one of the club's in-world tables is that avatar here too, and has no menu. */
function HostAsAvatar({ club }: { club: ClubView }): JSX.Element | null {
  const { player, avatar } = me.value ?? {};
  if (!player || !avatar?.otherwise || !isHost(club, avatar.otherwise.id)) return null;
  return (
    <div class="club-as-avatar panel">
      <h2>{text.avatarCannotHost()}</h2>
      <AvatarSignOut name={player.name} usualPlayer={avatar.otherwise} />
    </div>
  );
}
