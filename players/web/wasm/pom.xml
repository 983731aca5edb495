<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>mote</groupId>
    <artifactId>mote</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>
  <artifactId>web-wasm</artifactId>
  <description>The engine, compiled to WebAssembly.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <teavm.version>0.16.0</teavm.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>mote</groupId>
      <artifactId>engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <!-- Its JavaScript interop needs a loader that calls eval. Without it, code that uses any fails to compile. -->
      <exclusions>
        <exclusion>
          <groupId>org.teavm</groupId>
          <artifactId>teavm-jso-impl</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-tooling</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-extension-spi</artifactId>
      <version>${teavm.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <execution>
            <id>wasm</id>
            <phase>process-classes</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <!-- The optimising compiler would cost more than it saves in so short a run. -->
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-XX:+UseSerialGC</argument>
                <argument>-Xms512m</argument>
                <argument>-Xmx2g</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>mote.web.compiler.WasmCompiler</argument>
                <argument>${project.build.directory}/wasm</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The browser's tests compare it with the command line. The scripts skip tests, and so do not build that. -->
    <profile>
      <id>tests</id>
      <activation>
        <property><name>!maven.test.skip</name></property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>mote</groupId>
          <artifactId>editor-app</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>expected-results</id>
                <phase>process-test-classes</phase>
                <goals><goal>exec</goal></goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>test</classpathScope>
                  <arguments>
                    <argument>@${project.basedir}/../../../scripts/jvm.options</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>mote.web.expected.ExpectedResults</argument>
                    <argument>${project.basedir}/../../..</argument>
                    <argument>${project.build.directory}/expected</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
