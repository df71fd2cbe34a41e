-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "graded" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Decision" (
    "gameId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "roundId" TEXT,
    "userId" TEXT NOT NULL,
    "seat" SMALLINT NOT NULL,
    "kind" TEXT NOT NULL,
    "facts" JSON NOT NULL,
    "choice" TEXT NOT NULL,
    "best" TEXT NOT NULL,
    "measure" TEXT NOT NULL,
    "values" JSON NOT NULL,
    "cost" DOUBLE PRECISION NOT NULL,
    "risk" DOUBLE PRECISION NOT NULL,
    "approximate" BOOLEAN NOT NULL,

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("gameId","version")
);

-- CreateTable
CREATE TABLE "SeatResult" (
    "gameId" TEXT NOT NULL,
    "seat" SMALLINT NOT NULL,
    "roundId" TEXT,
    "userId" TEXT,
    "kind" TEXT NOT NULL,
    "rehearsal" BOOLEAN NOT NULL,
    "coached" BOOLEAN NOT NULL,
    "won" BOOLEAN,
    "measure" TEXT NOT NULL,
    "expected" DOUBLE PRECISION NOT NULL,
    "luck" DOUBLE PRECISION NOT NULL,
    "skill" DOUBLE PRECISION NOT NULL,
    "other" DOUBLE PRECISION NOT NULL,
    "decisions" INTEGER NOT NULL,
    "mistakes" INTEGER NOT NULL,
    "draws" JSON NOT NULL,

    CONSTRAINT "SeatResult_pkey" PRIMARY KEY ("gameId","seat")
);

-- CreateTable
CREATE TABLE "GuestCredit" (
    "guestId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "GuestCredit_pkey" PRIMARY KEY ("guestId")
);

-- CreateIndex
CREATE INDEX "Decision_userId_idx" ON "Decision"("userId");

-- CreateIndex
CREATE INDEX "Decision_roundId_idx" ON "Decision"("roundId");

-- CreateIndex
CREATE INDEX "SeatResult_userId_idx" ON "SeatResult"("userId");

-- CreateIndex
CREATE INDEX "SeatResult_roundId_idx" ON "SeatResult"("roundId");

-- CreateIndex
CREATE INDEX "GuestCredit_userId_idx" ON "GuestCredit"("userId");

-- CreateIndex
CREATE INDEX "Game_graded_status_idx" ON "Game"("graded", "status");

-- AddForeignKey
ALTER TABLE "Decision" ADD CONSTRAINT "Decision_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SeatResult" ADD CONSTRAINT "SeatResult_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;
