import { datasetsScript } from '../datasets/head.tsx';
import { pauseScript } from './pause.tsx';

/**
 * The only inline script: what must happen before the first paint, or before the page's module arrives. It is the same
 * text on every site, so one hash allows it in a Content-Security-Policy. Changing it changes the hash in
 * docs/publishing.md, and breaks each policy that names the old one.
 */
export const earlyScript: string = [
  pauseScript,
  datasetsScript,
  '(()=>{const d=document,r=d.documentElement,to=r.dataset.redirect,',
  'get=k=>{try{return localStorage.getItem(k)}catch{}},q=new URLSearchParams(location.search),',
  // The colour mode.
  't=[q.get("docusaurus-theme"),get("theme")].find(x=>x=="light"||x=="dark");',
  'r.dataset.theme=t??(matchMedia("(prefers-color-scheme:dark)").matches?"dark":"light");',
  // A redirect page keeps the query and the fragment, unless its target has its own.
  'if(to){const u=new URL(to,location);u.search||=location.search;u.hash||=location.hash;return location.replace(u)}',
  // Presses are kept for client/main.ts to repeat.
  'self.gatefoldClicks=[];',
  'd.addEventListener("click",e=>self.gatefoldClicks?.push(e.target));',
  // Remembered tabs are selected before each frame that is painted while the document arrives. Those from `done` on are
  // new, or lacked a panel in the last frame.
  'let done=0;const all=d.getElementsByClassName("tabs"),tabs=()=>{',
  'for(let n=done,g;g=all[n];n++){',
  'const s=g.dataset,v=s.query&&q.get(s.query)||s.group&&get("docusaurus.tab."+s.group),',
  'b=v?[...g.firstChild?.querySelectorAll?.("[role=tab]")??[]]:[];',
  'if(n==done&&(!v||g.children.length>Math.max(b.length,1)))done++;',
  'b.some(x=>x.value==v)&&b.forEach((x,i)=>{const on=x.value==v,p=g.children[i+1];',
  'x.ariaSelected=on;x.tabIndex=on?0:-1;if(p)p.hidden=!on})}},',
  'frame=()=>{if(d.readyState=="loading"){tabs();requestAnimationFrame(frame)}};',
  'frame();d.addEventListener("readystatechange",tabs,{once:true})})()',
].join('');
