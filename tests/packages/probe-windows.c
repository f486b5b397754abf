/* Stands in for the runner, and says what it was started with. */
#include <stdio.h>
#include <windows.h>

int
main (void)
{
  union
  {
    TOKEN_GROUPS groups;
    BYTE room[4096];
  } answer = { .room = { 0 } };
  BOOL is_in_job = FALSE;
  DWORD size;

  IsProcessInJob (GetCurrentProcess (), NULL, &is_in_job);
  fprintf (stderr, "job %d\n", is_in_job);
  fprintf (stderr, "console %d\n", GetConsoleCP () != 0);

  GetTokenInformation (GetCurrentProcessToken (), TokenGroups, &answer, sizeof answer, &size);
  for (DWORD i = 0; i < answer.groups.GroupCount; i++)
    if (IsWellKnownSid (answer.groups.Groups[i].Sid, WinBuiltinAdministratorsSid))
      fprintf (stderr, "administrator %d\n",
               (answer.groups.Groups[i].Attributes & SE_GROUP_ENABLED) != 0);
  return 0;
}
