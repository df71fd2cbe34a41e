-- AddForeignKey
ALTER TABLE "Assignment" ADD CONSTRAINT "Assignment_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;
