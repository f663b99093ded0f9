ALTER TABLE "ApprovalLink"
  ADD COLUMN "id" UUID NOT NULL DEFAULT gen_random_uuid(),
  ADD COLUMN "sentTo" TEXT,
  ADD COLUMN "revokedAt" TIMESTAMPTZ(3);

CREATE UNIQUE INDEX "ApprovalLink_id_key" ON "ApprovalLink"("id");

UPDATE "ApprovalLink" SET "sentTo" = contact WHERE contact NOT LIKE 'a link from %';

GRANT UPDATE ("revokedAt") ON "ApprovalLink" TO bayline_app;
