; The Windows installer, for Inno Setup 6.3 or later. packaging/bundle.py passes Version and Bundle.
#define Title "Tournament Director"

[Setup]
AppId=TournamentDirector
AppName={#Title}
AppVersion={#Version}
DefaultDirName={autopf}\{#Title}
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
; Qt needs Windows 10, version 1809.
MinVersion=10.0.17763
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
UninstallDisplayIcon={app}\{#Title}.exe

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "de"; MessagesFile: "compiler:Languages\German.isl"

[CustomMessages]
en.Event=Poker tournament
de.Event=Pokerturnier

[InstallDelete]
; An update must not leave the last version's libraries behind.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Bundle}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\{#Title}"; Filename: "{app}\{#Title}.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.tdir"; ValueType: string; ValueData: "TournamentDirector.Event"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\TournamentDirector.Event"; ValueType: string; ValueData: "{cm:Event}"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\TournamentDirector.Event\DefaultIcon"; ValueType: string; ValueData: "{app}\{#Title}.exe,0"
Root: HKA; Subkey: "Software\Classes\TournamentDirector.Event\shell\open\command"; ValueType: string; ValueData: """{app}\{#Title}.exe"" ""%1"""

[Run]
Filename: "{app}\{#Title}.exe"; Description: "{cm:LaunchProgram,{#Title}}"; Flags: nowait postinstall skipifsilent
