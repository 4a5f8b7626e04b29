import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AssetType, type Color4, type GameObject, PacketFlags, type Vector3 } from "@caspertech/node-metaverse";
import type { AvatarSitResponseMessage } from "@caspertech/node-metaverse/dist/lib/classes/messages/AvatarSitResponse";
import { RequestMultipleObjectsMessage } from "@caspertech/node-metaverse/dist/lib/classes/messages/RequestMultipleObjects.js";
import { Message } from "@caspertech/node-metaverse/dist/lib/enums/Message.js";
import { expect } from "vitest";
import type { Vector } from "../../../src/inworld/wire/orders.ts";
import { type Avatar, eventually } from "../avatar.ts";
import { type Camera, type Face, MOST_FACES, type Pose, type Prim } from "./scene.ts";
import type { Shape } from "./volume.ts";

// What the simulator has told an avatar's viewer, measured from a table that has not been turned.

/** By the low half of the profile's code. */
const PROFILES = ["circle", "square", "triangle", "triangle", "triangle", "half circle"] as const;
/** By the high half. */
const HOLES = ["same", "circle", "square", "triangle"] as const;
const STRAIGHT_PATH = 16;
const FULLBRIGHT = 32;

export function reportedPrims({ prims }: Avatar, rootKey: string): Prim[] {
  const origin = vectorOf(prims.prim(rootKey).Position);
  const fromRoot = (prim: Prim) => ({ ...prim, position: prim.position.map((value, axis) => value - origin[axis]) });
  const [root, ...floaters] = [prims.prim(rootKey), ...prims.floaters()].map(primOf).map(fromRoot) as Prim[];
  return [root, ...prims.childrenOf(rootKey).map(primOf), ...floaters];
}

/** Has the simulator send each child prim again, whole, as it does to someone who has just arrived. */
export async function resendPrims({ bot, prims }: Avatar, rootKey: string) {
  const { circuit } = bot.currentRegion;
  const request = Object.assign(new RequestMultipleObjectsMessage(), {
    AgentData: { AgentID: bot.agentID(), SessionID: circuit.sessionID },
    ObjectData: prims.childrenOf(rootKey).map(({ ID }) => ({ CacheMissType: 0, ID })),
  });
  await circuit.waitForAck(circuit.sendMessage(request, PacketFlags.Reliable), 10_000);
}

/** Sits on the chair and stands up again, to learn where it puts an avatar and their camera. */
export async function reportedSeat(avatar: Avatar, chairKey: string): Promise<{ sitter: Pose; camera: Camera }> {
  const { circuit } = avatar.bot.currentRegion;
  const response = circuit.waitForMessage<AvatarSitResponseMessage>(Message.AvatarSitResponse, 20_000);
  await avatar.sitOn(chairKey);
  const { CameraEyeOffset, CameraAtOffset } = (await response).SitTransform;
  await eventually(() => expect(avatar.isSitting).toBe(true));
  const sitter = poseOf(avatar.prims.prim(String(avatar.bot.agentID())));
  avatar.stand();
  await eventually(() => expect(avatar.isSitting).toBe(false));
  return { sitter, camera: { eye: vectorOf(CameraEyeOffset), at: vectorOf(CameraAtOffset) } };
}

/** Downloads each texture that these prims show, and turns it from JPEG 2000 to PNG in the folder. */
export async function reportedTextures({ bot }: Avatar, prims: Prim[], folder: string) {
  const pngs = new Map<string, Uint8Array>();
  for (const key of new Set(prims.flatMap(({ faces }) => faces.map(({ texture }) => texture)))) {
    const [codestream, png] = ["j2c", "png"].map((extension) => join(folder, `${key}.${extension}`));
    writeFileSync(codestream, await bot.clientCommands.asset.downloadAsset(AssetType.Texture, key));
    execFileSync("opj_decompress", ["-i", codestream, "-o", png], { stdio: "pipe" });
    pngs.set(key, readFileSync(png));
  }
  return pngs;
}

function primOf(object: GameObject): Prim {
  const faces = Array.from({ length: MOST_FACES }, (_, number) => faceOf(object, number));
  const text = object.Text ? { text: object.Text, ...colourOf(object.TextColor) } : undefined;
  return { ...poseOf(object), shape: shapeOf(object), size: vectorOf(object.Scale), faces, text };
}

function poseOf({ Position, Rotation: { x, y, z, w } }: GameObject): Pose {
  return { position: vectorOf(Position), rotation: [x, y, z, w] };
}

function shapeOf(object: GameObject): Shape {
  return {
    profile: PROFILES[object.ProfileCurve % 16],
    hole: HOLES[object.ProfileCurve >> 4],
    profileCut: [object.ProfileBegin, object.ProfileEnd],
    hollow: object.ProfileHollow,
    path: object.PathCurve === STRAIGHT_PATH ? "line" : "circle",
    pathCut: [object.PathBegin, object.PathEnd],
    scale: [object.PathScaleX, object.PathScaleY],
    shear: [object.PathShearX, object.PathShearY],
    twist: [object.PathTwistBegin, object.PathTwist],
  };
}

function faceOf({ TextureEntry }: GameObject, number: number): Face {
  const face = TextureEntry.getEffectiveEntryForFace(number);
  return {
    texture: String(face.textureID),
    repeats: [face.repeatU, face.repeatV],
    offsets: [face.offsetU, face.offsetV],
    rotation: face.rotation,
    ...colourOf(face.rgba),
    glow: face.glow,
    fullbright: (face.material & FULLBRIGHT) !== 0,
  };
}

function colourOf(colour: Color4): { colour: Vector; alpha: number } {
  return { colour: [colour.getRed(), colour.getGreen(), colour.getBlue()], alpha: colour.getAlpha() };
}

function vectorOf({ x, y, z }: Vector3): Vector {
  return [x, y, z];
}
