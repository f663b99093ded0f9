import { graphql } from '../api/graphql.js';
import { useData } from '../api/use-data.js';

const LatestTypes = graphql(`
  query LatestAssetTypes {
    assets(limit: 50) {
      items {
        type
      }
    }
  }
`);

type Typed = { type: string | null }[];

/** What the server takes an asset for, unless it is told. */
const DEFAULT_TYPE = 'vehicle';
const ANY_TYPE = 'item';

/** The type that most of them have, if there is one. */
export function usualType(assets: Typed): string | undefined {
  if (assets.length === 0) return DEFAULT_TYPE;
  const isUsual = (type: string | null): boolean =>
    assets.filter((asset) => asset.type === type).length > assets.length / 2;
  return assets.find(({ type }) => isUsual(type))?.type ?? undefined;
}

/** What this shop's customers mostly bring in. */
export function useUsualType(): string | undefined {
  return usualType(useData(LatestTypes, {}).data?.assets.items ?? []);
}

export function wordFor(type: string | undefined): string {
  return type ?? ANY_TYPE;
}

export function pluralFor(type: string | undefined): string {
  const word = wordFor(type);
  return /(s|x|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
}
