-- AlterTable
ALTER TABLE "GamePlayer" ADD COLUMN     "readAt" TIMESTAMPTZ(3);
