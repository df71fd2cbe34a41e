-- AlterTable
ALTER TABLE "User" ADD COLUMN     "usernameMadeUp" BOOLEAN NOT NULL DEFAULT false;
