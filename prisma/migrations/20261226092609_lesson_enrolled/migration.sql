-- AlterTable
ALTER TABLE "Lesson" ADD COLUMN     "enrolledIds" TEXT[] DEFAULT ARRAY[]::TEXT[];
