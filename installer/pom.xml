<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>mote</groupId>
    <artifactId>mote</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>installer</artifactId>
  <description>Makes the application image and this system's installer. installer/build runs it.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <excludes><exclude>**/version.txt</exclude></excludes>
      </resource>
      <resource>
        <directory>src/main/resources</directory>
        <includes><include>**/version.txt</include></includes>
        <filtering>true</filtering>
      </resource>
    </resources>
  </build>
</project>
