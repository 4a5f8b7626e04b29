import { profileMessages } from "../../messages/en/profile.ts";

const SIDE = 256;
const QUALITY = 0.88;
/** Shows through a transparent picture, since JPEG has no transparency. */
const BACKDROP = "#2e2126";

/** The middle square of a picture, upright and small. Only pixels are copied, so a photo's location is left behind. */
export async function thumbnailOf(file: Blob): Promise<Blob> {
  const source = URL.createObjectURL(file);
  try {
    const thumbnail = await shrink(source).catch(() => null);
    if (!thumbnail) throw new Error(profileMessages.pictureUnreadable());
    return thumbnail;
  } finally {
    URL.revokeObjectURL(source);
  }
}

async function shrink(source: string): Promise<Blob | null> {
  // An image element obeys the camera's orientation in every browser, which createImageBitmap does not.
  const image = new Image();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: source }));
  const { naturalWidth: width, naturalHeight: height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = canvas.getContext("2d");
  const square = Math.min(width, height);
  if (!context || square === 0) return null;

  context.fillStyle = BACKDROP;
  context.fillRect(0, 0, SIDE, SIDE);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, (width - square) / 2, (height - square) / 2, square, square, 0, 0, SIDE, SIDE);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
}
