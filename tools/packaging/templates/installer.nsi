; For one user, with no administrator. The child's progress lives elsewhere and is never touched.
; windows.py defines TARGET, TITLE, NAME, VERSION, ICON, GAME and INSTALLER.

Target ${TARGET}
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

Name "${TITLE}"
OutFile "${INSTALLER}"
BrandingText "${TITLE} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define PROGRAM "$INSTDIR\${NAME}.exe"
!define APPS_LIST "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"

!include LogicLib.nsh
!include MUI2.nsh

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SpanishInternational

LangString StillOpen ${LANG_ENGLISH} "${TITLE} is still open. Close it, then choose Retry."
LangString StillOpen ${LANG_SPANISHINTERNATIONAL} "${TITLE} sigue abierto. Ciérralo y elige Reintentar."

!macro RemoveProgram
  ; A running program cannot be deleted.
  ${Do}
    Delete "${PROGRAM}"
    ${IfNot} ${FileExists} "${PROGRAM}"
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  !insertmacro RemoveProgram ; so that an upgrade leaves nothing of the old version
  SetOutPath "$INSTDIR"
  File /r "${GAME}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "${PROGRAM}"
  CreateShortcut "$DESKTOP\${TITLE}.lnk" "${PROGRAM}"
  WriteRegStr HKCU "${APPS_LIST}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${APPS_LIST}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_LIST}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${APPS_LIST}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${APPS_LIST}" NoModify 1
  WriteRegDWORD HKCU "${APPS_LIST}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  Delete "$DESKTOP\${TITLE}.lnk"
  DeleteRegKey HKCU "${APPS_LIST}"
SectionEnd
