export function orderNumberIn(text: string): string | undefined {
  const number = /\b(?:po|p o|purchase order) (?:number )?(\d+)/.exec(text)?.[1];
  return number && `PO-${number}`;
}
