-- AlterTable
ALTER TABLE "Group" ADD COLUMN     "staged" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "StagedUser" (
    "userId" TEXT NOT NULL,

    CONSTRAINT "StagedUser_pkey" PRIMARY KEY ("userId")
);

-- AddForeignKey
ALTER TABLE "StagedUser" ADD CONSTRAINT "StagedUser_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
