// Runs in Chromium. It lights and draws the meshes that it is given, and adds the floor, sitters and hover text.
import * as three from "three";

const FLOOR = -0.25;
const FIELD_OF_VIEW = 60;
const HOVER = { font: '11.5px "DejaVu Sans"', lineHeight: 13, padding: 12, fadesFrom: 8, goneAt: 12 };
const CLOTHES = [0x4a6076, 0x76564a, 0x53704f, 0x6c5578, 0x7b7048];

const { innerWidth: width, innerHeight: height } = window;
const renderer = new three.WebGLRenderer({ antialias: true });
renderer.setSize(width, height);
const textures = new Map();

/** Takes data URLs, by name. */
export async function loadTextures(sources) {
  for (const [name, url] of Object.entries(sources)) {
    const map = await new three.TextureLoader().loadAsync(url);
    Object.assign(map, { wrapS: three.RepeatWrapping, wrapT: three.RepeatWrapping, colorSpace: three.SRGBColorSpace });
    map.anisotropy = 8;
    const context = contextOf(map.image.width, map.image.height);
    context.drawImage(map.image, 0, 0);
    const { data } = context.getImageData(0, 0, map.image.width, map.image.height);
    textures.set(name, { map, hasAlpha: data.some((value, index) => index % 4 === 3 && value < 255) });
  }
}

/** Gives a PNG, in base 64. */
export function draw({ meshes, texts, sitters, camera: { eye, at } }) {
  const camera = new three.PerspectiveCamera(FIELD_OF_VIEW, width / height, 0.25, 128);
  camera.up.set(0, 0, 1);
  camera.position.set(...eye);
  camera.lookAt(...at);
  camera.updateMatrixWorld();

  const scene = room();
  scene.add(...meshes.map((mesh) => meshOf(mesh, materialOf(mesh))), ...sitters.map(standIn));
  scene.add(...texts.flatMap((text) => hoverText(text, camera)));
  const picture = contextOf(width, height);
  picture.drawImage(rendered(scene, camera), 0, 0);

  if (meshes.some(({ face }) => face.glow > 0)) {
    const glowing = new three.Scene().add(...meshes.map((mesh) => meshOf(mesh, glowOf(mesh))));
    Object.assign(picture, { filter: "blur(6px)", globalCompositeOperation: "lighter" });
    picture.drawImage(rendered(glowing, camera), 0, 0);
  }
  return picture.canvas.toDataURL().split(",")[1];
}

function rendered(scene, camera) {
  renderer.render(scene, camera);
  scene.traverse(({ geometry }) => geometry?.dispose());
  return renderer.domElement;
}

function room() {
  const scene = new three.Scene();
  scene.background = new three.Color(0x707782);
  scene.fog = new three.Fog(scene.background, 25, 70);
  const floor = new three.Mesh(new three.PlaneGeometry(200, 200), new three.MeshLambertMaterial({ color: 0x5d5a56 }));
  floor.position.z = FLOOR - 0.002;
  const sky = new three.HemisphereLight(0xffffff, 0x807a70, 1.7);
  sky.position.set(0, 0, 1);
  const sun = new three.DirectionalLight(0xfff6e8, 1.7);
  sun.position.set(-0.45, -0.55, 0.8);
  return scene.add(floor, sky, sun);
}

function meshOf({ positions, uvs, triangles }, material) {
  const geometry = new three.BufferGeometry().setIndex(triangles);
  geometry.setAttribute("position", new three.Float32BufferAttribute(positions.flat(), 3));
  geometry.setAttribute("uv", new three.Float32BufferAttribute(uvs.flat(), 2));
  geometry.computeVertexNormals();
  return new three.Mesh(geometry, material);
}

function surfaceOf({ texture, colour, alpha }) {
  const { map = null, hasAlpha = false } = textures.get(texture) ?? {};
  const color = new three.Color().setRGB(...colour, three.SRGBColorSpace);
  return { map, color, opacity: alpha, transparent: hasAlpha || alpha < 1, alphaTest: 0.01 };
}

function materialOf({ face, flat }) {
  if (face.fullbright) return new three.MeshBasicMaterial(surfaceOf(face));
  return new three.MeshLambertMaterial({ ...surfaceOf(face), flatShading: flat });
}

function glowOf({ face }) {
  const strength = Math.min(1, 3 * face.glow);
  return new three.MeshBasicMaterial(surfaceOf({ ...face, colour: face.colour.map((value) => value * strength) }));
}

/** Someone 1.9 m tall, facing +X. A seated avatar's position is about 0.4 m above the front of its seat. */
function standIn({ position, rotation }, index) {
  const figure = new three.Group();
  const limb = (color, radius, from, to) => {
    const [start, end] = [new three.Vector3(...from), new three.Vector3(...to)];
    const geometry = new three.CapsuleGeometry(radius, start.distanceTo(end), 6, 16);
    const mesh = new three.Mesh(geometry, new three.MeshLambertMaterial({ color }));
    mesh.position.lerpVectors(start, end, 0.5);
    mesh.quaternion.setFromUnitVectors(new three.Vector3(0, 1, 0), end.sub(start).normalize());
    figure.add(mesh);
  };
  const clothes = CLOTHES[index % CLOTHES.length];
  limb(0xb9aa9b, 0.1, [-0.17, 0, 0.42], [-0.17, 0, 0.47]);
  limb(clothes, 0.16, [-0.2, 0, -0.23], [-0.19, 0, 0.14]);
  for (const side of [-1, 1]) {
    limb(clothes, 0.05, [-0.19, 0.19 * side, 0.19], [-0.14, 0.23 * side, -0.1]);
    limb(clothes, 0.045, [-0.14, 0.23 * side, -0.1], [0.1, 0.13 * side, -0.19]);
    limb(0x33343c, 0.08, [-0.18, 0.1 * side, -0.32], [0.2, 0.11 * side, -0.32]);
    limb(0x33343c, 0.06, [0.22, 0.11 * side, -0.33], [0.22, 0.11 * side, -0.8]);
  }
  figure.position.set(...position);
  figure.quaternion.set(...rotation).normalize();
  return figure;
}

/** It has one size on the screen, stands above its prim, and is brought forward by the prim's diagonal. */
function hoverText({ text, colour, alpha, position, size }, camera) {
  const anchor = new three.Vector3(position[0], position[1], position[2] + 0.6 * size[2]);
  const distance = Math.max(0.35, anchor.distanceTo(camera.position) - Math.hypot(...size));
  anchor.sub(camera.position).setLength(distance).add(camera.position);
  const opacity = alpha * Math.min(1, (HOVER.goneAt - distance) / (HOVER.goneAt - HOVER.fadesFrom));
  const lines = text.split("\n").filter(Boolean);
  if (opacity < 0.01 || lines.length === 0) return [];

  const context = contextOf(1000, 2 * Math.ceil((lines.length * HOVER.lineHeight + HOVER.padding) / 2));
  Object.assign(context, { font: HOVER.font, textAlign: "center" });
  const inks = ["black", `rgb(${colour.map((value) => value * 255)})`];
  inks.forEach((ink, layer) => {
    context.fillStyle = ink;
    for (const [row, line] of lines.entries())
      context.fillText(line, 501 - layer, (row + 1) * HOVER.lineHeight - layer);
  });
  const map = new three.CanvasTexture(context.canvas);
  Object.assign(map, {
    colorSpace: three.SRGBColorSpace,
    minFilter: three.NearestFilter,
    magFilter: three.NearestFilter,
  });
  const sprite = new three.Sprite(
    new three.SpriteMaterial({ map, opacity, sizeAttenuation: false, depthWrite: false }),
  );
  const pixel = (2 * Math.tan((FIELD_OF_VIEW * Math.PI) / 360)) / height;
  sprite.scale.set(context.canvas.width * pixel, context.canvas.height * pixel, 1);
  sprite.center.set(0.5, 0);
  sprite.position.copy(anchor);
  sprite.renderOrder = 1;
  return [sprite];
}

function contextOf(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
}
