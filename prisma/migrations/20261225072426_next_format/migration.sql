-- AlterTable
ALTER TABLE "Lesson" ADD COLUMN     "nextFormat" "RoundFormat" NOT NULL DEFAULT 'TWENTY_ONE_AGAINST_TEACHER';
