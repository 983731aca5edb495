@echo off
rem Runs Mote from this checkout, building it first if the sources have changed.
setlocal
set "ROOT=%~dp0"
set "APP=%ROOT%editor-app\target\app"

set "JDK="
if defined JAVA_HOME call :try "%JAVA_HOME%"
for /f "delims=" %%J in ('where javac 2^>nul') do call :try "%%~dpJ.."
for %%V in ("Eclipse Adoptium" Java Microsoft Zulu "Amazon Corretto") do (
  for /d %%J in ("%ProgramFiles%\%%~V\*") do call :try "%%~J"
)
for /d %%J in ("%USERPROFILE%\.jdks\*") do call :try "%%~J"
if not defined JDK (
  echo mote: found no JDK 25. Run: winget install EclipseAdoptium.Temurin.25.JDK 1>&2
  exit /b 1
)
set "JAVA_HOME=%JDK%"

if not exist "%APP%\built" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item editor-app\target\app\built).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml, players\web\wasm\pom.xml) + @(Get-Item *\src\main, players\web\wasm\src\main | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }"
if not errorlevel 1 goto run

:build
where mvn >nul 2>nul || (
  echo mote: Maven is missing. Install it and put mvn on the PATH. 1>&2
  exit /b 1
)
echo mote: building 1>&2
if exist "%APP%" rmdir /s /q "%APP%"
set "MAVEN_OPTS=--sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED %MAVEN_OPTS%"
call mvn -B -q -f "%ROOT%pom.xml" -Dmaven.test.skip -pl editor-app,players/web/wasm -am package 1>&2 || exit /b 1
type nul >"%APP%\built"

:run
"%JDK%\bin\java" --module-path "%APP%\javafx" --add-modules javafx.controls --enable-native-access=javafx.graphics ^
  -XX:+AutoCreateSharedArchive "-XX:SharedArchiveFile=%APP%\classes.jsa" -Xlog:all=off ^
  "@%ROOT%scripts\jvm.options" %MOTE_JAVA_OPTS% -cp "%APP%\lib\*;%ROOT%players\web\wasm\target\lib\*" mote.cli.Main %*
exit /b %errorlevel%

:try
if defined JDK exit /b
if not exist "%~1\bin\javac.exe" exit /b
findstr /b /r "JAVA_VERSION=.25" "%~1\release" >nul 2>nul && set "JDK=%~1"
exit /b
