import type { JSX } from "preact";
import { currentLanguage } from "../../../messages/current-language.ts";
import { artText } from "../../../messages/en/art.ts";
import { shareTabText as text } from "../../../messages/en/club-menu.ts";
import { clubLabel } from "../../../protocol/text/club-name.ts";
import { clubPath } from "../../routes.ts";
import { qrCodePath, useSiteUrl } from "../addresses.ts";
import { CopyField, type TabProps } from "./tab.tsx";

export function ShareTab({ club }: TabProps): JSX.Element | null {
  const site = useSiteUrl();
  if (!site) return null;
  const link = site + clubPath(club.code);
  const standings = text.standingsTitle({ club: clubLabel(club.name) });
  return (
    <>
      <div class="club-share">
        <img src={qrCodePath(link)} alt={artText.qrCode()} />
        <CopyField label={text.link()} value={link} />
      </div>
      <h3>{text.screen()}</h3>
      <div class="host-power">
        <a
          class="button"
          href={`${clubPath(club.code)}/board?lang=${currentLanguage()}`}
          target="_blank"
          rel="noreferrer"
        >
          {text.openBoard()}
        </a>
        <p class="host-hint">{text.boardHint()}</p>
      </div>
      <h3>{text.embed()}</h3>
      <p class="host-hint">{text.embedHint()}</p>
      <CopyField label={text.standings()} value={frameHtml(`${link}/standings`, standings)} />
      <CopyField label={text.allTime()} value={frameHtml(`${link}/standings?season=all`, standings)} />
      <CopyField
        label={text.board()}
        value={frameHtml(`${link}/board`, text.boardTitle({ club: clubLabel(club.name) }))}
      />
    </>
  );
}

/** It is pasted into someone's page, where the club's name must stay text. */
function frameHtml(address: string, title: string): string {
  const escaped = (value: string): string => value.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<iframe src="${escaped(address)}" title="${escaped(title)}" width="100%" height="480" style="border:0"></iframe>`;
}
