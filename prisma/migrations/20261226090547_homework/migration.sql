-- CreateEnum
CREATE TYPE "Marking" AS ENUM ('COMPLETION', 'JUDGEMENT', 'ENTRY');

-- AlterTable
ALTER TABLE "Decision" ALTER COLUMN "roundId" DROP NOT NULL;

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "assignmentId" TEXT;

-- CreateTable
CREATE TABLE "Assignment" (
    "id" TEXT NOT NULL,
    "courseId" TEXT NOT NULL,
    "requestKey" TEXT,
    "teacherId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "houseRules" JSON NOT NULL,
    "games" INTEGER NOT NULL,
    "bot" TEXT NOT NULL,
    "coach" BOOLEAN NOT NULL,
    "marking" "Marking" NOT NULL,
    "tournamentId" TEXT,
    "sectionIds" TEXT[],
    "opensAt" TIMESTAMPTZ(3),
    "dueAt" TIMESTAMPTZ(3),
    "sweepAt" TIMESTAMPTZ(3),
    "revision" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Assignment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Adjustment" (
    "assignmentId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "dueAt" TIMESTAMPTZ(3),
    "excused" BOOLEAN NOT NULL DEFAULT false,
    "mark" DOUBLE PRECISION,
    "note" TEXT,

    CONSTRAINT "Adjustment_pkey" PRIMARY KEY ("assignmentId","userId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Assignment_requestKey_key" ON "Assignment"("requestKey");

-- CreateIndex
CREATE UNIQUE INDEX "Assignment_tournamentId_key" ON "Assignment"("tournamentId");

-- CreateIndex
CREATE INDEX "Assignment_courseId_idx" ON "Assignment"("courseId");

-- CreateIndex
CREATE INDEX "Assignment_sweepAt_idx" ON "Assignment"("sweepAt") WHERE ("sweepAt" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Adjustment_userId_idx" ON "Adjustment"("userId");

-- CreateIndex
CREATE INDEX "Game_assignmentId_id_idx" ON "Game"("assignmentId", "id") WHERE ("assignmentId" IS NOT NULL);

-- AddForeignKey
ALTER TABLE "Assignment" ADD CONSTRAINT "Assignment_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Adjustment" ADD CONSTRAINT "Adjustment_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE CASCADE ON UPDATE CASCADE;
