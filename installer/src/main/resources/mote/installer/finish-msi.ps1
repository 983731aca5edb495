# Makes an .msi add its folder to the PATH, and take it out again when it is removed. It also has it date the jars
# as the class archive expects them, since an .msi stores local times, which shift with the time zone.
param([string] $Installer, [string] $JarDate)
$ErrorActionPreference = 'Stop'
$database = (New-Object -ComObject WindowsInstaller.Installer).OpenDatabase($Installer, 1)

function Invoke-Query([string] $Query) {
  $view = $database.OpenView($Query)
  [void] $view.Execute()
  $row = if ($Query.StartsWith('SELECT')) { $view.Fetch() }
  [void] $view.Close()
  if ($row) { $row.StringData(1) }
}

$component = Invoke-Query "SELECT ``Component`` FROM ``Component`` WHERE ``Directory_`` = 'INSTALLDIR'"
Invoke-Query 'CREATE TABLE `Environment` (`Environment` CHAR(72) NOT NULL, `Name` CHAR(255) NOT NULL, `Value` CHAR(255), `Component_` CHAR(72) NOT NULL PRIMARY KEY `Environment`)'
Invoke-Query "INSERT INTO ``Environment`` (``Environment``, ``Name``, ``Value``, ``Component_``) VALUES ('MotePath', '=-*PATH', '[~];[INSTALLDIR]', '$component')"
Invoke-Query "INSERT INTO ``InstallExecuteSequence`` (``Action``, ``Sequence``) VALUES ('RemoveEnvironmentStrings', 3300)"
Invoke-Query "INSERT INTO ``InstallExecuteSequence`` (``Action``, ``Sequence``) VALUES ('WriteEnvironmentStrings', 5200)"

# Type 3170 is a command that runs in a folder (34), with the installer's rights (3072), and may fail (64).
$command = "`"[System64Folder]WindowsPowerShell\v1.0\powershell.exe`" -NoProfile -WindowStyle Hidden -Command Set-ItemProperty app\*.jar LastWriteTimeUtc (Get-Date $JarDate).ToUniversalTime()"
Invoke-Query "INSERT INTO ``CustomAction`` (``Action``, ``Type``, ``Source``, ``Target``) VALUES ('MoteDateJars', 3170, 'INSTALLDIR', '$command')"
Invoke-Query "INSERT INTO ``InstallExecuteSequence`` (``Action``, ``Condition``, ``Sequence``) VALUES ('MoteDateJars', 'NOT REMOVE', 4100)"
$database.Commit()
