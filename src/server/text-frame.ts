const FINAL_TEXT = 0x81;

let lastText = "";
let lastFrame = encode(lastText);

/** Text as a WebSocket frame. An update goes to a whole table in a row, so it is encoded once rather than for each. */
export function textFrame(text: string): Buffer {
  if (text !== lastText) [lastText, lastFrame] = [text, encode(text)];
  return lastFrame;
}

function encode(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const header = length < 126 ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = FINAL_TEXT;
  frame[1] = header === 2 ? length : header === 4 ? 126 : 127;
  if (header === 4) frame.writeUInt16BE(length, 2);
  if (header === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, header);
  return frame;
}
