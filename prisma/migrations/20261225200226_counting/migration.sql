-- Results are counted anew, so every ended game is graded again from its log, in the background.
TRUNCATE "Decision", "SeatResult";

ALTER TABLE "Decision" ADD COLUMN "decisionKind" TEXT NOT NULL, ALTER COLUMN "chances" SET NOT NULL;

ALTER TABLE "SeatResult" ADD COLUMN "played" BOOLEAN NOT NULL,
ADD COLUMN "realDecisions" INTEGER NOT NULL,
ADD COLUMN "realMistakes" INTEGER NOT NULL;

-- A new column lowers every flag without writing a row, however many games there are.
ALTER TABLE "Game" DROP COLUMN "graded";
ALTER TABLE "Game" ADD COLUMN "graded" BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX "Game_ungraded_idx" ON "Game"("id") WHERE ((NOT graded) AND (status <> 'RUNNING'::"GameStatus"));

ALTER TABLE "Party" ADD COLUMN "deserted" BOOLEAN NOT NULL DEFAULT false;

-- Rehearsals leave no results on their teacher's desk.
UPDATE "GamePlayer" SET acknowledged = true
FROM "Lesson" JOIN "Round" ON "lessonId" = "Lesson".id JOIN "Game" ON "roundId" = "Round".id
WHERE rehearsal AND status <> 'RUNNING' AND "gameId" = "Game".id AND "userId" = "teacherId" AND NOT acknowledged;
