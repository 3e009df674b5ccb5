; Sortie is offered under "Open with". It opens a kind of map on a double click only where no
; other program does, and never takes .ini or .yaml for itself.

!macro SortieOfferFor suffix
  WriteRegStr SHCTX "Software\Classes\${suffix}\OpenWithProgids" "Sortie.Map" ""
!macroend

!macro SortieOpenIfFree suffix
  !insertmacro SortieOfferFor ${suffix}
  ReadRegStr $0 HKCR "${suffix}" ""
  StrCmp $0 "" 0 +2
    WriteRegStr SHCTX "Software\Classes\${suffix}" "" "Sortie.Map"
!macroend

!macro SortieLeave suffix
  DeleteRegValue SHCTX "Software\Classes\${suffix}\OpenWithProgids" "Sortie.Map"
  ReadRegStr $0 SHCTX "Software\Classes\${suffix}" ""
  StrCmp $0 "Sortie.Map" 0 +2
    DeleteRegValue SHCTX "Software\Classes\${suffix}" ""
!macroend

!macro SortieForEachSuffix ofMaps ofOthers
  !insertmacro ${ofMaps} .mpr
  !insertmacro ${ofMaps} .scm
  !insertmacro ${ofMaps} .scx
  !insertmacro ${ofOthers} .ini
  !insertmacro ${ofOthers} .tmx
  !insertmacro ${ofOthers} .yaml
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; The associations changed.
!macroend

!macro SortieAddFileTypes
  WriteRegStr SHCTX "Software\Classes\Sortie.Map" "" "Sortie map"
  WriteRegStr SHCTX "Software\Classes\Sortie.Map\DefaultIcon" "" "$INSTDIR\bin\sortie-editor.exe,0"
  WriteRegStr SHCTX "Software\Classes\Sortie.Map\shell\open\command" "" '"$INSTDIR\bin\sortie-editor.exe" "%1"'
  !insertmacro SortieForEachSuffix SortieOpenIfFree SortieOfferFor
!macroend

!macro SortieRemoveFileTypes
  DeleteRegKey SHCTX "Software\Classes\Sortie.Map"
  !insertmacro SortieForEachSuffix SortieLeave SortieLeave
!macroend
