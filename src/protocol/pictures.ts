// A picture is either an upload, named by its id, or a Second Life profile picture, named by its texture's key.

export const SECOND_LIFE_PICTURES = "https://picture-service.secondlife.com";

export function pictureOfTexture(texture: string): string {
  return `sl-${texture}`;
}

export function textureOf(picture: string | null): string | undefined {
  return /^sl-([\da-f-]{36})$/.exec(picture ?? "")?.[1];
}

/** Relative to the page's base, unless it is Second Life's. */
export function pictureUrl(picture: string): string {
  const texture = textureOf(picture);
  return texture ? `${SECOND_LIFE_PICTURES}/${texture}/256x192.jpg` : `api/pictures/${picture}`;
}
