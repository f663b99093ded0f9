export { describeAsset, nameOfAsset } from './asset-names.js';
export { AssetInput, AssetType } from './assets.graphql.js';
export { AssetsModule } from './assets.module.js';
export { AssetOutput, presentAsset } from './assets.schemas.js';
export { assetHas, AssetsService } from './assets.service.js';
