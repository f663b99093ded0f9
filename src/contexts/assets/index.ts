export { describeAsset, nameForOwner, nameOfAsset } from './asset-names.js';
export { AssetInput, AssetType, HIGHEST_ODOMETER, YEARS } from './assets.graphql.js';
export { AssetsModule } from './assets.module.js';
export { AssetOutput, NewAsset, presentAsset } from './assets.schemas.js';
export { AssetsService, assetHas } from './assets.service.js';
export {
  describeOwnedAsset,
  mayDescribeAsset,
  OWNED_ASSET,
  type OwnedAsset,
} from './described-assets.js';
export { OdometersService } from './odometers.service.js';
export { OwnAssetsService } from './own-assets.service.js';
export { decodeVin } from './vin.js';
