/** An element's children by name. A string is written as it is: it is markup already, or one of the kit's own names. */
export interface Fields {
  [name: string]: string | number | Fields;
}

export function xml(fields: Fields): string {
  return Object.entries(fields)
    .map(([name, value]) => `<${name}>${typeof value === "object" ? xml(value) : value}</${name}>`)
    .join("");
}
