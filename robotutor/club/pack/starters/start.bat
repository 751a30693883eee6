@echo off
rem Opens robotutor's room on Windows. "Read me.txt" says more.
setlocal EnableExtensions DisableDelayedExpansion
title robotutor
set "START_FILE=%~dp0program\start.py"
rem From inside a zip, Windows unpacks this file alone.
if not exist "%START_FILE%" goto unpack_first

set "FOUND="
call :try py -3
call :try python
call :try python3
rem The installer leaves Python off the PATH unless a box is ticked.
for /d %%F in ("%LOCALAPPDATA%\Programs\Python\Python3*" "%LOCALAPPDATA%\Python\pythoncore-3*" "%ProgramFiles%\Python3*") do call :try "%%~F\python.exe"
if not defined FOUND goto no_python

rem -I and -S keep the user's own libraries and settings out of the way.
rem "call" comes back even if Python is a batch file, and it fills in the doubled names itself.
call %%FOUND%% -I -S "%%START_FILE%%" %*
if "%ERRORLEVEL%"=="0" exit /b 0
goto stop

rem Each Python is really run: the Microsoft Store's stand-in is on the PATH too, and only fails.
:try
if defined FOUND exit /b
call %* -I -S "%%START_FILE%%" --check-python 2>nul
if "%ERRORLEVEL%"=="0" set FOUND=%*
exit /b

rem All above is ASCII. The words below are UTF-8, which is code page 65001.
:unpack_first
chcp 65001 >nul
@unpack_first@
goto stop

:no_python
chcp 65001 >nul
@no_python@

:stop
echo(
pause
exit /b 1
