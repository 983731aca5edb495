# Makes an .msi add its folder to the PATH, and take it out again when it is removed.
param([string] $Installer)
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
$database.Commit()
