let translations: Record<string, string> = {};

/** The host's own translations. Without them, the page is in English. */
export async function loadTexts(): Promise<void> {
  const reply = await fetch("texts.json").catch(() => null);
  translations = reply?.ok ? ((await reply.json()) as Record<string, string>) : {};
}

/** Its first argument has to be a literal, which the build hands to Qt's translation. %1 is the first of the others. */
export function tr(source: string, ...parts: (string | number)[]): string {
  return (translations[source] ?? source).replace(/%(\d)/g, (_, place: string) => String(parts[Number(place) - 1]));
}

/** With about four digits that count. */
export function briefly(value: number, unit = ""): string {
  const digits = Math.abs(value) >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return `${value.toLocaleString(undefined, digits)} ${unit}`.trim();
}
