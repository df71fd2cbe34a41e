-- AlterTable
ALTER TABLE "Participant" ADD COLUMN     "testerId" TEXT;
