import type { JSX } from "preact";
import { me } from "../identity.ts";
import { ProfileButton } from "../profile/ProfileButton.tsx";
import "./Greeting.css";

export function Greeting(): JSX.Element | null {
  const player = me.value?.player;
  if (!player) return null;
  return (
    <div class="home-greeting">
      <p>
        Your chair is waiting, <bdi>{player.name}</bdi>
      </p>
      <ProfileButton>Your profile</ProfileButton>
    </div>
  );
}
