-- AlterTable
ALTER TABLE "Message" ADD COLUMN     "handledAt" TIMESTAMPTZ(3);
