-- AlterTable
ALTER TABLE "Decision" ADD COLUMN     "chances" JSON;

-- AlterTable
ALTER TABLE "SeatResult" ADD COLUMN     "rulesKey" TEXT NOT NULL DEFAULT '';

-- CreateIndex
CREATE INDEX "SeatResult_kind_rulesKey_idx" ON "SeatResult"("kind", "rulesKey") WHERE ("rulesKey" <> ''::text);

-- 0.1.0 marked a game as graded, with no rows, when grading it failed.
UPDATE "Game" SET graded = false
WHERE graded AND NOT EXISTS (SELECT FROM "SeatResult" WHERE "gameId" = "Game".id);
