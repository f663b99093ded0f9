-- AlterTable
ALTER TABLE "Customer" ADD COLUMN     "erasedAt" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "ImportRun" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "kind" TEXT NOT NULL,
    "fileName" TEXT NOT NULL,
    "rows" INTEGER NOT NULL,
    "new" INTEGER NOT NULL DEFAULT 0,
    "changed" INTEGER NOT NULL DEFAULT 0,
    "unchanged" INTEGER NOT NULL DEFAULT 0,
    "rejected" INTEGER NOT NULL DEFAULT 0,
    "startedBy" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ImportRun_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ImportColumn" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "kind" TEXT NOT NULL,
    "headingKey" TEXT NOT NULL,
    "field" TEXT,

    CONSTRAINT "ImportColumn_pkey" PRIMARY KEY ("shopId","kind","headingKey")
);

-- CreateTable
CREATE TABLE "CustomerNumber" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "number" TEXT NOT NULL,
    "customerId" UUID NOT NULL,

    CONSTRAINT "CustomerNumber_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PastRepair" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "number" TEXT NOT NULL,
    "customerId" UUID NOT NULL,
    "assetId" UUID,
    "completedOn" TEXT NOT NULL,
    "odometer" INTEGER,
    "taxCents" INTEGER,
    "totalCents" INTEGER,
    "lines" JSONB NOT NULL,
    "linesDigest" TEXT NOT NULL,

    CONSTRAINT "PastRepair_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "ImportRun_shopId_id_idx" ON "ImportRun"("shopId", "id");

-- CreateIndex
CREATE INDEX "CustomerNumber_customerId_idx" ON "CustomerNumber"("customerId");

-- CreateIndex
CREATE UNIQUE INDEX "CustomerNumber_number_shopId_key" ON "CustomerNumber"("number", "shopId");

-- CreateIndex
CREATE INDEX "PastRepair_customerId_completedOn_idx" ON "PastRepair"("customerId", "completedOn");

-- CreateIndex
CREATE INDEX "PastRepair_assetId_idx" ON "PastRepair"("assetId");

-- CreateIndex
CREATE UNIQUE INDEX "PastRepair_number_shopId_key" ON "PastRepair"("number", "shopId");

-- AddForeignKey
ALTER TABLE "CustomerNumber" ADD CONSTRAINT "CustomerNumber_shopId_customerId_fkey" FOREIGN KEY ("shopId", "customerId") REFERENCES "Customer"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "PastRepair" ADD CONSTRAINT "PastRepair_shopId_customerId_fkey" FOREIGN KEY ("shopId", "customerId") REFERENCES "Customer"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "PastRepair" ADD CONSTRAINT "PastRepair_shopId_assetId_fkey" FOREIGN KEY ("shopId", "assetId") REFERENCES "Asset"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

SELECT scope_to_shop(name) FROM unnest(ARRAY[
  'CustomerNumber', 'ImportColumn', 'ImportRun', 'PastRepair'
]) AS name;
