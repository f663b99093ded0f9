-- CreateEnum
CREATE TYPE "LegalPageKind" AS ENUM ('privacy', 'terms');

-- CreateEnum
CREATE TYPE "LinkPurpose" AS ENUM ('invitation', 'reset', 'customer_sign_in');

-- CreateEnum
CREATE TYPE "LoginProvider" AS ENUM ('email', 'amazon');

-- AlterTable
ALTER TABLE "ApiToken" ADD COLUMN     "expiresAt" TIMESTAMPTZ(3),
ADD COLUMN     "readOnly" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "toolsets" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "Confirmation" ADD COLUMN     "decidedBy" TEXT,
ADD COLUMN     "heldAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Message" ADD COLUMN     "sealedLink" TEXT;

-- CreateTable
CREATE TABLE "IntegrationCheck" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "name" TEXT NOT NULL,
    "settingsDigest" TEXT NOT NULL,
    "worked" BOOLEAN NOT NULL,
    "detail" TEXT NOT NULL,
    "checkedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "IntegrationCheck_pkey" PRIMARY KEY ("shopId","name")
);

-- CreateTable
CREATE TABLE "OauthRecord" (
    "kind" TEXT NOT NULL,
    "idHash" TEXT NOT NULL,
    "sealedPayload" TEXT NOT NULL,
    "grantId" TEXT,
    "consumed" BOOLEAN NOT NULL DEFAULT false,
    "expiresAt" TIMESTAMPTZ(3),

    CONSTRAINT "OauthRecord_pkey" PRIMARY KEY ("kind","idHash")
);

-- CreateTable
CREATE TABLE "LinkedHost" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "grantId" TEXT NOT NULL,
    "clientId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "staffId" UUID,
    "loginId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "lastUsedAt" TIMESTAMPTZ(3),

    CONSTRAINT "LinkedHost_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StaticClient" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "name" TEXT NOT NULL,
    "redirectUris" TEXT[],
    "sealedSecret" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "StaticClient_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LegalPage" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "kind" "LegalPageKind" NOT NULL,
    "text" TEXT NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "LegalPage_pkey" PRIMARY KEY ("shopId","kind")
);

-- CreateTable
CREATE TABLE "StaffSecret" (
    "staffId" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "passwordHash" TEXT,
    "pinHash" TEXT,

    CONSTRAINT "StaffSecret_pkey" PRIMARY KEY ("staffId")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "tokenHash" TEXT NOT NULL,
    "staffId" UUID,
    "loginId" UUID,
    "tabletId" UUID,
    "provenStaffIds" UUID[],
    "userAgent" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "lastUsedAt" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Tablet" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "tokenHash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Tablet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SignInLink" (
    "tokenHash" TEXT NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "purpose" "LinkPurpose" NOT NULL,
    "subject" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SignInLink_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "CustomerLogin" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "provider" "LoginProvider" NOT NULL,
    "subject" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "customerId" UUID,
    "pairedAt" TIMESTAMPTZ(3),

    CONSTRAINT "CustomerLogin_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PairingCode" (
    "customerId" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "codeHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PairingCode_pkey" PRIMARY KEY ("customerId")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "keyHash" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "waitUntil" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("keyHash")
);

-- CreateTable
CREATE TABLE "AmazonProfile" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "clientId" TEXT NOT NULL,
    "sealedSecret" TEXT NOT NULL,

    CONSTRAINT "AmazonProfile_pkey" PRIMARY KEY ("shopId")
);

-- CreateIndex
CREATE INDEX "OauthRecord_grantId_idx" ON "OauthRecord"("grantId");

-- CreateIndex
CREATE UNIQUE INDEX "LinkedHost_grantId_key" ON "LinkedHost"("grantId");

-- CreateIndex
CREATE UNIQUE INDEX "StaffSecret_shopId_staffId_key" ON "StaffSecret"("shopId", "staffId");

-- CreateIndex
CREATE UNIQUE INDEX "Session_tokenHash_key" ON "Session"("tokenHash");

-- CreateIndex
CREATE UNIQUE INDEX "Tablet_tokenHash_key" ON "Tablet"("tokenHash");

-- CreateIndex
CREATE UNIQUE INDEX "Tablet_shopId_id_key" ON "Tablet"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "CustomerLogin_shopId_id_key" ON "CustomerLogin"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "CustomerLogin_shopId_provider_subject_key" ON "CustomerLogin"("shopId", "provider", "subject");

-- CreateIndex
CREATE UNIQUE INDEX "PairingCode_codeHash_key" ON "PairingCode"("codeHash");

-- AddForeignKey
ALTER TABLE "LinkedHost" ADD CONSTRAINT "LinkedHost_shopId_staffId_fkey" FOREIGN KEY ("shopId", "staffId") REFERENCES "StaffMember"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "LinkedHost" ADD CONSTRAINT "LinkedHost_shopId_loginId_fkey" FOREIGN KEY ("shopId", "loginId") REFERENCES "CustomerLogin"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "StaffSecret" ADD CONSTRAINT "StaffSecret_shopId_staffId_fkey" FOREIGN KEY ("shopId", "staffId") REFERENCES "StaffMember"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_shopId_staffId_fkey" FOREIGN KEY ("shopId", "staffId") REFERENCES "StaffMember"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_shopId_loginId_fkey" FOREIGN KEY ("shopId", "loginId") REFERENCES "CustomerLogin"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_shopId_tabletId_fkey" FOREIGN KEY ("shopId", "tabletId") REFERENCES "Tablet"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "CustomerLogin" ADD CONSTRAINT "CustomerLogin_shopId_customerId_fkey" FOREIGN KEY ("shopId", "customerId") REFERENCES "Customer"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

SELECT scope_to_shop(name) FROM unnest(ARRAY[
  'AmazonProfile', 'CustomerLogin', 'IntegrationCheck', 'LegalPage', 'LinkedHost', 'PairingCode',
  'Session', 'SignInLink', 'StaffSecret', 'StaticClient', 'Tablet'
]) AS name;

ALTER TABLE "Session" ADD CONSTRAINT session_has_one_holder
  CHECK (num_nonnulls("staffId", "loginId") = 1);
ALTER TABLE "LinkedHost" ADD CONSTRAINT link_has_one_holder
  CHECK (num_nonnulls("staffId", "loginId") = 1);
