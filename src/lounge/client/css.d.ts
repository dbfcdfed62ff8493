declare module '*/lounge.css' {
  const text: string;
  export default text;
}
