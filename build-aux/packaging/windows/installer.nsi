; Installs for one user, with no administrator. The user's work is in %APPDATA%\Ciranda, which
; neither this nor the uninstaller touches.
Target amd64-unicode
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ciranda"
!define CLASSES "Software\Classes"
!define SHCNE_ASSOCCHANGED 0x08000000

Name Ciranda
OutFile "Ciranda-${VERSION}-windows-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Ciranda"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Ciranda ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\ciranda.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP $(WorkStays)
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE PortugueseBR

LangString Lesson ${LANG_ENGLISH} "Ciranda lesson"
LangString Lesson ${LANG_PORTUGUESEBR} "Lição do Ciranda"
LangString IsOpen ${LANG_ENGLISH} "Ciranda is open. Close it, and try again."
LangString IsOpen ${LANG_PORTUGUESEBR} "O Ciranda está aberto. Feche-o e tente de novo."
LangString WorkStays ${LANG_ENGLISH} \
  "Ciranda will be removed from this folder. Your files, drafts, progress and settings stay."
LangString WorkStays ${LANG_PORTUGUESEBR} \
  "O Ciranda será removido desta pasta. Seus arquivos, rascunhos, progresso e configurações continuam no computador."

; A library that is in use cannot be written, and only half of the files would be replaced.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "$INSTDIR\lib\ciranda\libciranda.dll"
    ClearErrors
    FileOpen $0 "$INSTDIR\lib\ciranda\libciranda.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(IsOpen) /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro WaitUntilClosed

  ; Another version's uninstaller knows its own files.
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
  ${AndIf} ${FileExists} "$INSTDIR\ciranda-runner.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath $INSTDIR
  File /r "Ciranda-${VERSION}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath $DOCUMENTS
  CreateShortcut "$SMPROGRAMS\Ciranda.lnk" "$INSTDIR\ciranda.exe"

  WriteRegStr HKCU "${CLASSES}\.lesson" "" Ciranda.Lesson
  WriteRegStr HKCU "${CLASSES}\Ciranda.Lesson" "" $(Lesson)
  WriteRegStr HKCU "${CLASSES}\Ciranda.Lesson\DefaultIcon" "" "$INSTDIR\ciranda.exe,0"
  WriteRegStr HKCU "${CLASSES}\Ciranda.Lesson\shell\open\command" "" '"$INSTDIR\ciranda.exe" "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${ENTRY}" DisplayName Ciranda
  WriteRegStr HKCU "${ENTRY}" DisplayVersion ${VERSION}
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\ciranda.exe,0"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  ${GetSize} $INSTDIR "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed

  !include removals.nsh
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Ciranda.lnk"

  ; Another program may have taken the extension since.
  ReadRegStr $0 HKCU "${CLASSES}\.lesson" ""
  ${If} $0 == Ciranda.Lesson
    DeleteRegKey HKCU "${CLASSES}\.lesson"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\Ciranda.Lesson"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellExplorer
SectionEnd
