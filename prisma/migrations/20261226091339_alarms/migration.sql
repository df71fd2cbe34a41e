-- CreateTable
CREATE TABLE "Alarm" (
    "gameId" TEXT NOT NULL,
    "dueAt" TIMESTAMPTZ(3),

    CONSTRAINT "Alarm_pkey" PRIMARY KEY ("gameId")
);

-- CreateIndex
CREATE INDEX "Game_running_by_supervisor_idx" ON "Game"("supervisorId") WHERE (status = 'RUNNING'::"GameStatus");

-- CreateIndex
CREATE INDEX "Game_running_by_round_idx" ON "Game"("roundId") WHERE ((status = 'RUNNING'::"GameStatus") AND ("roundId" IS NOT NULL));

-- AddForeignKey
ALTER TABLE "Alarm" ADD CONSTRAINT "Alarm_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Any running game may be waiting for a bot or a deadline. The server reads their logs, and deletes the needless rows.
INSERT INTO "Alarm" ("gameId") SELECT "id" FROM "Game" WHERE "status" = 'RUNNING';
