ALTER TABLE "Invoice" ADD COLUMN "tolerance" JSONB;
