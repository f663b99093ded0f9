export const SHOP_OPTION = [
  '--shop <name>',
  "the shop's name or id, when there are several",
] as const;
