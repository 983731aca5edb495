<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>mote</groupId>
    <artifactId>mote</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>presets</artifactId>
  <description>The built-in effects and textures.</description>

  <dependencies>
    <dependency>
      <groupId>mote</groupId>
      <artifactId>engine</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The tests edit presets with the engine's own test helpers. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/../engine/src/test/java</root>
              </compileSourceRoots>
              <testIncludes>
                <include>mote/preset/**</include>
                <include>mote/testing/**</include>
              </testIncludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
