-- CreateEnum
CREATE TYPE "GameStatus" AS ENUM ('RUNNING', 'FINISHED', 'ABANDONED');

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('ADMIN', 'TEACHER', 'STUDENT', 'DEALER');

-- CreateEnum
CREATE TYPE "UserKind" AS ENUM ('MEMBER', 'GUEST', 'SIMULATED');

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "requestKey" TEXT,
    "supervisorId" TEXT NOT NULL,
    "roundId" TEXT,
    "needsDealers" BOOLEAN NOT NULL,
    "seatNames" TEXT[],
    "status" "GameStatus" NOT NULL DEFAULT 'RUNNING',
    "endedAt" TIMESTAMPTZ(3),
    "snapshot" JSON,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GameEntry" (
    "gameId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "format" SMALLINT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "playTime" DOUBLE PRECISION NOT NULL,
    "seat" SMALLINT,
    "cause" TEXT NOT NULL,
    "actorId" TEXT,
    "action" TEXT NOT NULL,
    "events" JSON NOT NULL,
    "tableEvents" JSON NOT NULL,

    CONSTRAINT "GameEntry_pkey" PRIMARY KEY ("gameId","version")
);

-- CreateTable
CREATE TABLE "GamePlayer" (
    "userId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "acknowledged" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "GamePlayer_pkey" PRIMARY KEY ("userId","gameId")
);

-- CreateTable
CREATE TABLE "Uptime" (
    "id" INTEGER NOT NULL,
    "beatAt" DOUBLE PRECISION NOT NULL,
    "downtime" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Uptime_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "kind" "UserKind" NOT NULL DEFAULT 'MEMBER',
    "name" TEXT NOT NULL,
    "username" TEXT,
    "nameKey" TEXT NOT NULL,
    "passwordHash" TEXT,
    "credentialTrusted" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deactivatedAt" TIMESTAMPTZ(3),

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Group" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "role" "Role",
    "builtIn" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Group_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Membership" (
    "groupId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("groupId","userId")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "readOnly" BOOLEAN NOT NULL DEFAULT false,
    "device" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Game_requestKey_key" ON "Game"("requestKey");

-- CreateIndex
CREATE INDEX "Game_status_id_idx" ON "Game"("status", "id");

-- CreateIndex
CREATE INDEX "Game_supervisorId_id_idx" ON "Game"("supervisorId", "id");

-- CreateIndex
CREATE INDEX "Game_roundId_id_idx" ON "Game"("roundId", "id");

-- CreateIndex
CREATE INDEX "Game_needsDealers_id_idx" ON "Game"("needsDealers", "id");

-- CreateIndex
CREATE INDEX "GamePlayer_gameId_idx" ON "GamePlayer"("gameId");

-- CreateIndex
CREATE INDEX "GamePlayer_userId_acknowledged_idx" ON "GamePlayer"("userId", "acknowledged");

-- CreateIndex
CREATE UNIQUE INDEX "User_username_key" ON "User"("username");

-- CreateIndex
CREATE INDEX "User_nameKey_id_idx" ON "User"("nameKey", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Group_nameKey_key" ON "Group"("nameKey");

-- CreateIndex
CREATE INDEX "Membership_userId_idx" ON "Membership"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Session_tokenHash_key" ON "Session"("tokenHash");

-- CreateIndex
CREATE INDEX "Session_userId_idx" ON "Session"("userId");

-- AddForeignKey
ALTER TABLE "GameEntry" ADD CONSTRAINT "GameEntry_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GamePlayer" ADD CONSTRAINT "GamePlayer_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
